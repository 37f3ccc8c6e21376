import type { BotProfile } from '../types';

/** The listed ones run from the gentlest to the strongest. */
export const BOTS: readonly BotProfile[] = [
  {
    id: 'mascot',
    name: 'Biscuit the Goat',
    blurb: 'The mascot. Eats the red cards first, and has no plan at all.',
    listed: true,
  },
  {
    id: 'drummer',
    name: 'Drummer Dot',
    blurb: 'Cannot wait, and plays the Paratrooper almost at once.',
    listed: true,
  },
  {
    id: 'recruit',
    name: 'Recruit Pip',
    blurb: 'Grabs the shiniest card and rarely looks across the table.',
    listed: true,
  },
  {
    id: 'cook',
    name: 'Cook Dumpling',
    blurb: 'Overfeeds your armies until a card has to go.',
    listed: true,
  },
  {
    id: 'corporal',
    name: 'Corporal Magpie',
    blurb: 'Collects generals, with or without soldiers to lead.',
    listed: true,
  },
  {
    id: 'sergeant',
    name: 'Sergeant Bristle',
    blurb: 'Knows the drill, but can be outflanked.',
    listed: true,
  },
  {
    id: 'lieutenant',
    name: 'Lieutenant Dash',
    blurb: 'Races for every lead, and leaves the back door open.',
    listed: true,
  },
  {
    id: 'captain',
    name: 'Captain Sabre',
    blurb: 'Watches the New Recruits and punishes a loose turn.',
    listed: true,
  },
  {
    id: 'colonel',
    name: 'Colonel Bastion',
    blurb: 'Stops your armies first, and wins the long game.',
    listed: true,
  },
  {
    id: 'general',
    name: 'General Winter',
    blurb: 'Counts every card and gives nothing away.',
    listed: true,
  },
  {
    id: 'default',
    name: 'Sergeant Bristle',
    blurb: 'Plays as the sergeant.',
    listed: false,
    sameAs: 'sergeant',
  },
  { id: 'random', name: 'Random', blurb: 'Plays any legal turn.', listed: false },
  { id: 'greedy', name: 'Greedy', blurb: 'Takes a win, or the best position after one turn.', listed: false },
  { id: 'two-ply', name: 'Two-ply', blurb: 'Minimax over its turn and every reply.', listed: false },
];
