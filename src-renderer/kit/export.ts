import { messageOf } from '@shared/result';
import { appText } from '@shared/text/app';
import { attempt, isDesktop } from '../bridge';
import { toast } from './toasts';

/** The printable part of an A4 page, in CSS pixels. */
const PAGE = { width: 716, height: 1040 };
const PICTURE_WIDTH = 2400;

/** Players' words end up in file names. */
const safeName = (name: string): string =>
  name
    .replace(/[/\\:*?"<>|\p{Cc}]+/gu, ' ')
    .trim()
    .slice(-120) || 'Spare Seat';

export async function saveFile(name: string, contents: Blob): Promise<void> {
  if (isDesktop) {
    const bytes = new Uint8Array(await contents.arrayBuffer());
    if (await attempt('shell.saveFile', { name: safeName(name), bytes })) toast(appText.saved);
    return;
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(contents),
    download: safeName(name),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A picture is a copy whose text is set again inside boxes of the page's sizes. It has no screen to fit its letters
 * to, so the page does without that too while it is measured, so that the two break their lines alike.
 */
export async function savePicture(element: HTMLElement, name: string): Promise<void> {
  element.style.textRendering = 'geometricPrecision';
  try {
    const { toBlob } = await import('html-to-image');
    const pixelRatio = Math.min(3, Math.max(1, PICTURE_WIDTH / element.offsetWidth));
    const picture = await toBlob(element, {
      pixelRatio,
      style: { margin: '0' },
    });
    if (!picture) throw new Error('empty picture');
    await saveFile(`${name}.png`, picture);
  } catch (error) {
    toast(appText.pictureFailed(messageOf(error)), 'problem');
  } finally {
    element.style.removeProperty('text-rendering');
  }
}

function dropPrintCopy(): void {
  document.querySelector('.print-copy')?.remove();
  document.documentElement.style.removeProperty('--printed-rem');
}

/** Prints a copy of the element alone: shrunk to one page, or with `paged` at its own size over as many as it takes. */
export async function savePdf(element: HTMLElement, name: string, { paged = false } = {}): Promise<void> {
  dropPrintCopy();
  const root = document.documentElement;
  const sheet = Object.assign(document.createElement('div'), { className: 'print-copy' });
  sheet.append(element.cloneNode(true));
  if (!paged) {
    sheet.style.width = `${element.offsetWidth}px`;
    sheet.style.zoom = String(Math.min(PAGE.width / element.offsetWidth, PAGE.height / element.scrollHeight));
    // A rem follows the viewport, which becomes the page while printing.
    root.style.setProperty('--printed-rem', getComputedStyle(root).fontSize);
  }
  document.body.append(sheet);
  if (isDesktop) {
    if (await attempt('shell.savePdf', { name: safeName(`${name}.pdf`) })) toast(appText.saved);
    return dropPrintCopy();
  }
  // A phone lays its pages out after `print` has returned, and again at each change of paper.
  addEventListener('pointerdown', dropPrintCopy, { once: true });
  window.print();
}

/** A page on plain http has no clipboard API. */
function copyBySelection(text: string): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, className: 'sr-only' });
  (document.activeElement?.parentElement ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  const copied = isDesktop ? (await attempt('shell.copyText', { text })) === null : copyBySelection(text);
  toast(copied ? appText.copied : appText.copyFailed, copied ? 'note' : 'problem');
}
