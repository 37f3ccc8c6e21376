import { createRandom, seedFrom } from '@shared/random';
import { EYES, HATS, HEADS, MOUTHS, SHOULDERS, type Shape } from './mug-parts';

interface Look {
  head: keyof typeof HEADS;
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
  hat: keyof typeof HATS;
  skin: string;
}

/** Nobody has these complexions, so that a suspect never looks like anyone, a player's own cards included. */
const SKINS = ['#f4c95d', '#f2a7b8', '#9fd0e8', '#b9dc9a', '#cdb4ec', '#f5ad72', '#8fd8c8'];
const COATS = ['#3b4658', '#8c2f39', '#2f6b4f', '#5b3d94', '#22508f', '#8a5a2b'];
const WALLS = ['#e9e2d2', '#dde6e4', '#e6dde8', '#efe0c8'];
const [GREEN, GREY, FUR] = ['#8fca6a', '#b9c2ca', '#c99a66'];

const BY_CHANCE = {
  eyes: ['left', 'right', 'innocent', 'cross', 'glasses', 'shades'],
  mouth: ['smirk', 'flat', 'whistle', 'grin', 'gulp'],
  hat: ['parting', 'curls', 'quiff', 'bob', 'bowler', 'top', 'cap', 'beret'],
} as const;

/** Words that say what a suspect is. A later line overrides an earlier one. */
const CLUES: [string, Partial<Look>][] = [
  ['cat|kitten|squirrel|fox|tiger|lion|raccoon', { head: 'cat' }],
  ['wolf|wolves|werewolf', { head: 'cat', mouth: 'fangs', skin: GREY }],
  ['bear|hamster|beaver|sloth|bigfoot|dog|monkey|mouse|mice|rat', { head: 'bear', skin: FUR }],
  ['bunny|rabbit|llama|donkey', { head: 'rabbit' }],
  ['goat|cow|bull|devil', { head: 'horned' }],
  ['pigeon|penguin|seagull|geese|goose|owl|crow|bird|duck|chicken|parrot', { head: 'bird', mouth: 'none' }],
  ['mosquito|ant|moth|bee|wasp|spider', { head: 'bug' }],
  ['alien|martian|grinch', { head: 'bug', skin: GREEN }],
  ['monster|dragon|godzilla|dinosaur', { head: 'monster', mouth: 'fangs' }],
  ['octopus|dolphin|squid|fish|shark', { head: 'sea' }],
  ['robot|machine|satellite|autocorrect|algorithm|vacuum|computer|silicon|vader', { head: 'machine' }],
  ['ghost', { head: 'ghost', mouth: 'whistle' }],
  ['bank|industry|companies|company|nation|hollywood|circus|school|government|food', { head: 'building' }],
  ['raccoon|ninja|burglar|robber|twin', { eyes: 'bandit' }],
  ['pirate|hook', { hat: 'bicorne', eyes: 'patch' }],
  ['napoleon', { hat: 'bicorne' }],
  ['santa|gnome', { hat: 'pointed', mouth: 'beard' }],
  ['smurf', { hat: 'pointed', skin: '#7db7f0' }],
  ['wizard|nostradamus', { hat: 'wizard', mouth: 'beard' }],
  ['witch', { hat: 'wizard', skin: GREEN }],
  ['queen|king|prince|princess|cleopatra|caesar|tutankhamun', { hat: 'crown' }],
  ['zeus|leonardo|philosopher', { hat: 'curls', mouth: 'beard' }],
  ['grandmother|granny|grandma|librarian', { hat: 'curls', eyes: 'glasses' }],
  ['mozart|newton|lawyer', { hat: 'curls' }],
  ['fairy|cupid|angel|toddler', { hat: 'halo', eyes: 'innocent' }],
  ['dracula|vampire', { hat: 'none', mouth: 'fangs', eyes: 'cross' }],
  ['zombie|frankenstein', { hat: 'parting', mouth: 'gulp', skin: GREEN }],
  ['clown', { hat: 'curls', mouth: 'nose' }],
  ['viking', { hat: 'viking', mouth: 'beard' }],
  ['cowboy|scarecrow|archaeologist|scout|tourist', { hat: 'stetson' }],
  ['chef|cook|baker', { hat: 'chef', mouth: 'moustache' }],
  ['postman|navy|driver|police|plumber|referee|lifeguard|astronaut', { hat: 'cap' }],
  ['mime|poet|artist|hood', { hat: 'beret' }],
  ['shakespeare|butler', { hat: 'none', mouth: 'moustache' }],
  ['magician', { hat: 'top' }],
  ['inspector|accountant|holmes|poppins', { hat: 'bowler' }],
  ['bond|spy|spies|influencer', { hat: 'parting', eyes: 'shades' }],
  ['barbie|goldilocks|band|mermaid|hairdresser', { hat: 'quiff' }],
];

/** A suspect's picture, from nothing but their name: what its words suggest, and the rest by its letters. */
export function mugOf(name: string): { wall: string; shapes: Shape[] } {
  const random = createRandom(seedFrom(name));
  const clued: Partial<Look> = Object.assign(
    {},
    ...CLUES.flatMap(([words, look]) => (new RegExp(`\\b(${words})(e?s)?\\b`, 'i').test(name) ? look : [])),
  );
  const { head, eyes, mouth, hat, skin }: Look = {
    head: 'person',
    eyes: random.pick(BY_CHANCE.eyes),
    mouth: random.pick(BY_CHANCE.mouth),
    hat: clued.head ? 'none' : random.pick(BY_CHANCE.hat),
    skin: random.pick(SKINS),
    ...clued,
  };
  const own: Record<string, string> = { skin, coat: random.pick(COATS) };
  const shapes = [...SHOULDERS, ...HEADS[head], ...MOUTHS[mouth], ...EYES[eyes], ...HATS[hat]];
  return {
    wall: random.pick(WALLS),
    shapes: shapes.map(({ d, fill = 'none' }) => ({ d, fill: own[fill] ?? fill })),
  };
}
