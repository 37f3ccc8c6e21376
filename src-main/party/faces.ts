import type { Occupant } from '@shared/contract/snapshot';
import { FACE_IDS, type FaceId } from '@shared/faces';
import { maxBy } from '@shared/lists';
import { seedFrom } from '@shared/random';
import type { Guest } from './record';

/** One of the faces that the fewest others wear. The name picks among them, so a regular tends to get the same. */
export function spareFace(name: string, others: readonly object[]): FaceId {
  const first = seedFrom(name) % FACE_IDS.length;
  const worn = others.map((other) => ('face' in other ? other.face : null));
  const inTurn = [...FACE_IDS.slice(first), ...FACE_IDS.slice(0, first)];
  return maxBy(inTurn, (face) => -worn.filter((one) => one === face).length);
}

export const occupantOf = ({ name, face }: Guest): Occupant => ({ kind: 'guest', name, face });

/** Gives each guest among the occupants the face that they wear now. */
export const withFaces = (occupants: readonly Occupant[], guests: readonly Guest[]): Occupant[] =>
  occupants.map((occupant) => {
    const guest = occupant.kind === 'guest' && guests.find(({ name }) => name === occupant.name);
    return guest ? occupantOf(guest) : occupant;
  });
