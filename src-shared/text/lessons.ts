import type { LessonId } from '../games/generals/lessons';

export interface LessonText {
  /** The idea, in short paragraphs. */
  idea: string[];
  /** What to notice on the board. */
  look: string;
  /** A note for each step. */
  slip: string[];
  example: string[];
}

export const LESSON_TEXT: Record<LessonId, LessonText> = {
  'denied-general': {
    idea: [
      'Soldiers count for nothing until a general leads them. A dashed badge on their side is an army that is one card away.',
      'Before you take what you want, look for the general that they want. Taking it is often worth more than any soldier.',
    ],
    look: 'They lead spades and hearts, and their 14 in diamonds only lack a general.',
    slip: [
      'The 10 of clubs is the biggest soldier on offer, but you lead clubs already.',
      'The queen of diamonds gives their soldiers a general. That is their third suit, and the game.',
    ],
    example: [
      'You have no diamonds for the queen to lead, and that does not matter: now they cannot have her. The 2 of clubs is no use to them.',
    ],
  },
  'fourth-soldier': {
    idea: [
      'An army holds three soldiers at most. When a fourth arrives, whoever made the move chooses which one goes, on either side.',
      'So a full army is a target. Give it a small card, and discard its biggest. Think twice before you fill up your own.',
    ],
    look: 'You lead spades and clubs. In hearts they have 18 against your 13, but their army is full.',
    slip: ['Taking the 2 of hearts brings you to 15. That is still short of 18.'],
    example: [
      'The 2 is their fourth soldier, so you discard their 10. Their hearts fall from 18 to 10, and your 13 win the game.',
    ],
  },
  demotion: {
    idea: [
      'Between armies of the same size, the senior general wins: a king beats a queen, and a queen beats a jack.',
      'An army has room for one general. Give them a junior one, and you may discard the senior.',
    ],
    look: 'You lead hearts and clubs. Spades are level at 11, and their king outranks your queen.',
    slip: ['On your side the jack is only a spare. Their king still breaks the tie.'],
    example: [
      'Their king goes, and the jack is left in command. It is still 11 each, but now your queen outranks him. That is your third suit.',
    ],
  },
  'two-fronts': {
    idea: [
      'A turn moves two cards, and each of them can win a suit: the take by building your army, and the give by breaking theirs.',
      'So one suit can be enough to win from. It is enough for them too.',
    ],
    look: 'You lead only spades. Your diamonds lack a general, and their clubs are a full army.',
    slip: ['The queen wins you diamonds, but the gift does nothing. You stop at two suits.'],
    example: [
      'The queen wins you diamonds. The ace pushes out their 9, so their clubs fall from 15 to 7 against your 11. That makes three.',
    ],
  },
  'paratrooper-finish': {
    idea: [
      'They can take any card out of Boot Camp, but they cannot touch your Paratrooper, or even see it.',
      'Keep it for the last suit. Collect what it needs first, while that still looks harmless.',
    ],
    look: 'You lead spades and hearts, and your Paratrooper is the king of diamonds.',
    slip: [
      'The king has no soldiers yet, and now they know about him.',
      'They take the only diamond, and your king leads nobody.',
    ],
    example: [
      'A lone 6 is no army, so it looks harmless.',
      'No reply can stop what is coming.',
      'The king lands on the 6 and makes your third army.',
    ],
  },
  'double-threat': {
    idea: [
      'One threat is easy to meet: they take the card that you need. So line up two, and count the New Recruits, which move up after your turn.',
      'They can take only one of the two. If the other wins for you as a gift too, they cannot be rid of it.',
    ],
    look: 'You lead spades and hearts. The king of diamonds, a New Recruit, would lead your 7.',
    slip: [
      'The king of diamonds moves up, and is your only threat.',
      'They simply take it, and lead diamonds themselves.',
    ],
    example: [
      'Now two cards win for you: the 5 of clubs for your queen, and the king of diamonds for your 7.',
      'They take one. Giving you the other would lose at once, so it stays.',
      'The 5 of clubs makes your third army.',
    ],
  },
  'poisoned-camp': {
    idea: [
      'Nobody may pass. Unless they play a Paratrooper, they have to give you a card, however much it helps you.',
      'Look at the Boot Camp that you will leave behind. Give away the harmless cards yourself, and let them choose among the rest.',
    ],
    look: 'You lead hearts and clubs. Apart from the 2 of diamonds, every card on offer is a spade.',
    slip: [
      'The 8 is your best soldier here, but it has no general.',
      'They take the general, and spades are theirs.',
    ],
    example: [
      'You take the general, and use up the only harmless gift. Boot Camp is now five soldiers in spades.',
      'Whichever they give you, your queen has an army. They hand you the game.',
    ],
  },
  'waiting-move': {
    idea: [
      'The New Recruits move up after your turn, so your opponent gets the first pick of them.',
      'A Paratrooper turn is the exception: it leaves them where they are. Then it is their turn that brings the Recruits up, and the first pick is yours.',
    ],
    look: 'They lead spades and hearts. The king of diamonds, a New Recruit, would give them a third suit.',
    slip: [
      'Any take and give brings the king of diamonds up.',
      'They pick first, and the king wins them the game.',
    ],
    example: [
      'The 6 hardly matters. What counts is that the king stays among the New Recruits.',
      'They have no Paratrooper to wait with, so their turn brings the king up.',
      'The king is yours, with an army of 17. It is two suits each.',
    ],
  },
};

export const lessonsText = {
  title: 'Lessons',
  intro:
    'The tactics of Generals, one at a time. Each lesson plays an example out on the board, and ends in puzzles.',
  tally: (done: number, all: number) => `${done} of ${all} finished`,
  number: (number: number) => `Lesson ${number}`,
  heading: (number: number, name: string) => `Lesson ${number}: ${name}`,
  start: 'Start here',
  next: 'Up next',
  finished: 'Finished',
  solved: (solved: number, needed: number) => `${Math.min(solved, needed)} of ${needed} puzzles solved`,
  panel: 'The lesson',
  yourMove: 'Try a turn on the board.',
  right: 'That is the idea.',
  notIt: 'That is legal, but it is not the tactic. Try again, or watch the example.',
  slip: 'Watch the tempting turn',
  example: 'Watch the tactic',
  toPuzzles: 'Now solve some',
  toExample: 'Back to the example',
  done: 'Lesson finished',
  nextLesson: 'Next lesson',
  allLessons: 'All lessons',
};
