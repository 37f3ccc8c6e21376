import { motionMs } from '@renderer/kit/motion';

const FLIGHT_MS = 900;
const STAGGER_MS = 160;

export interface Flight {
  from: string;
  to: string;
}

function centreOf(selector: string): { x: number; y: number } | null {
  const box = document.querySelector(`.theory ${selector}`)?.getBoundingClientRect();
  const origin = document.querySelector('.theory')?.getBoundingClientRect();
  if (!box?.width || !origin) return null;
  return { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
}

/** Tosses a token along each flight, one after another. Both ends are selectors within the table. */
export function flyTokens(flights: Flight[]): void {
  if (motionMs(FLIGHT_MS) === 0) return;
  const model = document.querySelector('.theory [data-spare-token]');
  flights.forEach((flight, index) => {
    const [from, to] = [centreOf(flight.from), centreOf(flight.to)];
    const token = model?.cloneNode(true);
    if (!from || !to || !(token instanceof HTMLElement)) return;
    model?.after(token);
    const at = (x: number, y: number): string => `calc(${x}px - 50%) calc(${y}px - 50%)`;
    const toss = token.animate(
      [
        { translate: at(from.x, from.y), scale: 0.6, opacity: 0 },
        { translate: at((from.x + to.x) / 2, Math.min(from.y, to.y) - 30), scale: 1.4, opacity: 1 },
        { translate: at(to.x, to.y), scale: 0.8, opacity: 1, offset: 0.9 },
        { translate: at(to.x, to.y), scale: 0.6, opacity: 0 },
      ],
      { duration: motionMs(FLIGHT_MS), delay: motionMs(index * STAGGER_MS), easing: 'ease-in-out' },
    );
    toss.onfinish = () => token.remove();
  });
}
