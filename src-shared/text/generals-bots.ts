export const GENERALS_BOT_TEXT = {
  mascot: {
    name: 'Biscuit the Goat',
    blurb: 'The mascot. Eats the red cards first, and has no plan at all.',
  },
  drummer: { name: 'Drummer Dot', blurb: 'Cannot wait, and plays the Paratrooper almost at once.' },
  recruit: { name: 'Recruit Pip', blurb: 'Grabs the shiniest card and rarely looks across the table.' },
  cook: { name: 'Cook Dumpling', blurb: 'Overfeeds your armies until a card has to go.' },
  corporal: { name: 'Corporal Magpie', blurb: 'Collects generals, with or without soldiers to lead.' },
  sergeant: { name: 'Sergeant Bristle', blurb: 'Knows the drill, but can be outflanked.' },
  lieutenant: { name: 'Lieutenant Dash', blurb: 'Races for every lead, and leaves the back door open.' },
  captain: { name: 'Captain Sabre', blurb: 'Watches the New Recruits and punishes a loose turn.' },
  colonel: { name: 'Colonel Bastion', blurb: 'Stops your armies first, and wins the long game.' },
  general: { name: 'General Winter', blurb: 'Counts every card and gives nothing away.' },
  default: { name: 'Sergeant Bristle', blurb: 'Plays as the sergeant.' },
  random: { name: 'Random', blurb: 'Plays any legal turn.' },
  greedy: { name: 'Greedy', blurb: 'Takes a win, or the best position after one turn.' },
  'two-ply': { name: 'Two-ply', blurb: 'Minimax over its turn and every reply.' },
};
