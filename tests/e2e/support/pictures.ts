import { existsSync, readFileSync } from 'node:fs';
import { expect, type App } from './app';

/**
 * Saves a picture of `subject`, and expects ink wherever the page has one of `parts`, of which it returns the number.
 * The picture's type is set wider than the page's, as it can be where the two hint their fonts differently.
 */
export async function expectWholePicture(app: App, button: string, subject: string, parts: string) {
  const { page } = app;
  const path = await app.saveTo('picture.png');
  await page.evaluate(
    ([subject, parts]) => {
      const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
      Object.defineProperty(HTMLImageElement.prototype, 'src', {
        ...source,
        set(url) {
          Object.defineProperty(HTMLImageElement.prototype, 'src', source);
          const whole = document.querySelector(subject);
          const { x, y, width } = whole.getBoundingClientRect();
          globalThis.pictured = [...whole.querySelectorAll(parts)].map((part) => {
            const box = part.getBoundingClientRect();
            const share = [box.x - x, box.y - y, box.width, box.height].map((length) => length / width);
            return { text: part.textContent, share };
          });
          const [usual, wider] = ['normal', '0.1em'].map((gap) =>
            encodeURIComponent(`letter-spacing: ${gap}`),
          );
          source.set.call(this, url.replaceAll(usual, wider));
        },
      });
    },
    [subject, parts],
  );
  await page.getByRole('button', { name: button }).click();
  await expect.poll(() => existsSync(path) && readFileSync(path).includes('IEND')).toBe(true);

  const found = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    return globalThis.pictured.map(({ text, share }) => {
      const { data } = canvas.getImageData(...share.map((length) => Math.round(length * picture.width)));
      const dark = data.filter(
        (green, index) => index % 4 === 1 && green < 110 && data[index + 2] > 0,
      ).length;
      return { text, ink: dark / (data.length / 4) };
    });
  }, readFileSync(path).toString('base64'));
  expect(found.filter(({ ink }) => ink < 0.01)).toEqual([]);
  return found.length;
}
