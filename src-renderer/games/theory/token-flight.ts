import { motionMs } from '@renderer/kit/motion';

const FLIGHT_MS = 900;
const STAGGER_MS = 160;

export interface Flight {
  from: string;
  to: string;
}

/** Where an element comes to rest on the table. Its drawn box would mislead while its list is still dropping in. */
function centreOf(selector: string): { x: number; y: number } | null {
  const element = document.querySelector<HTMLElement>(`.theory ${selector}`);
  if (!element?.offsetWidth) return null;
  const centre = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  let anchor: Element | null = element;
  for (let box: HTMLElement | null = element; box && !box.matches('.theory'); box = box.parentElement) {
    centre.y -= box.scrollTop;
    if (box !== anchor) continue;
    centre.x += box.offsetLeft + box.clientLeft;
    centre.y += box.offsetTop + box.clientTop;
    anchor = box.offsetParent;
  }
  return centre;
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
