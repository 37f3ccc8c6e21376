export type Occasion = 'hello' | 'moved' | 'won' | 'lost';

type Talk = Partial<Record<Occasion, string[]>>;

/** By bot id. Crazy the Scorpion is cooperative, so its bots never lose. */
const TALK: Record<string, Talk> = {
  mascot: {
    hello: ['Meh-eh-eh!', 'Are these for eating?'],
    moved: ['Munch.', 'The red ones taste best.', 'Was that one yours?', 'Meh.'],
    won: ['Do I get to eat the medal?'],
    lost: ['I ate the rules anyway.', 'Baa-d luck for me.'],
  },
  drummer: {
    hello: ['Ready? I am! Ready? Go!', 'Drum roll, please!'],
    moved: ['Rat-a-tat-tat!', 'Why wait?', 'Boom!', 'Your go, your go, your go!'],
    won: ['Ba-dum tish!'],
    lost: ['Again! Again!', 'I may have peaked early.'],
  },
  recruit: {
    hello: ['Which way round do the cards go?', 'Reporting for my first day!'],
    moved: ['That one looked shiny.', 'Was that allowed?', 'I have a plan. I think.'],
    won: ['I won? I must write home!'],
    lost: ['I learned loads, though.', 'Back to peeling potatoes.'],
  },
  cook: {
    hello: ['You look half starved.', 'Pull up a plate.'],
    moved: ['Have some more.', 'Room for a little one?', 'Out with the old, dear.', 'It wants stirring.'],
    won: ['Done to a turn.'],
    lost: ['Too many cooks.', 'I’ll wash, you dry.'],
  },
  corporal: {
    hello: ['Do you know anyone important?', 'Mind the medals.'],
    moved: ['Friends in high places.', 'One for the collection.', 'It’s who you know.'],
    won: ['This should mean a promotion.'],
    lost: ['All chiefs and no soldiers.', 'Don’t tell the general.'],
  },
  sergeant: {
    hello: ['Sit up straight.', 'Cards on the table, chin in.'],
    moved: ['By the book.', 'Left, right, left.', 'No dawdling.'],
    won: ['Drill pays. Dismissed!'],
    lost: ['Hmph. Tidy work.', 'That was not in the manual.'],
  },
  lieutenant: {
    hello: ['Chocks away!', 'Last one to three suits buys lunch.'],
    moved: ['Tally-ho!', 'Full throttle.', 'Brakes are for landing.'],
    won: ['And a victory roll!'],
    lost: ['Any landing you walk away from.', 'Bit of a prang, that.'],
  },
  captain: {
    hello: ['En garde.', 'A fine morning for it.'],
    moved: ['A little gift for you.', 'Do mind your flank.', 'Your move, old thing.'],
    won: ['Home in time for tea.'],
    lost: ['Touché.', 'My sword is yours.'],
  },
  colonel: {
    hello: ['You shall not pass.', 'The drawbridge is up.'],
    moved: ['Not an inch.', 'Another brick.', 'I think not.'],
    won: ['Walls win wars.'],
    lost: ['So there was a back door.', 'Well besieged.'],
  },
  general: {
    hello: ['I can wait.', 'Dress warmly.'],
    moved: ['The frost settles.', 'As foreseen.', 'Take your time.'],
    won: ['It was always going to snow.'],
    lost: ['A thaw. Remarkable.', 'I shall remember this.'],
  },
  wire: {
    hello: ['DESK OPEN STOP'],
    moved: ['More follows.', 'Filed.', 'Two sources confirm.'],
    won: ['ENDS.'],
  },
  tabloid: {
    hello: ['Right, who’s done what?'],
    moved: ['Exclusive!', 'Make it bigger.', 'The lawyers will love that.'],
    won: ['We’ll sell millions!'],
  },
  broadsheet: {
    hello: ['One despairs, but one begins.'],
    moved: ['It raises questions.', 'History will judge.', 'I did warn of this.'],
    won: ['A paper of record, of sorts.'],
  },
  gossip: {
    hello: ['Darling, sit by me.'],
    moved: ['You didn’t hear it from me.', 'Everyone knew, of course.', 'Delicious.'],
    won: ['We’ll never be invited back.'],
  },
  parish: {
    hello: ['I’ve brought flapjack.'],
    moved: ['Well I never.', 'And so near the pond.', 'The committee will want to know.'],
    won: ['Is there room for the raffle?'],
  },
  sport: {
    hello: ['Big game, this.'],
    moved: ['Back of the net!', 'Early doors yet.', 'You couldn’t write it.'],
    won: ['All credit to the team.'],
  },
  plain: {
    hello: ['One thing leads to another.'],
    moved: ['Stands to reason.', 'Simple, really.', 'It’s all there.'],
    won: ['I only said what I saw.'],
    lost: ['Fair enough.'],
  },
  punster: {
    hello: ['The plot thickens. So does soup.'],
    moved: ['No pun unintended.', 'Sounds about right.', 'I’m here all week.'],
    won: ['Game, set and pun.'],
    lost: ['Cruel and unusual punishment.'],
  },
  rambler: {
    hello: ['This reminds me of something.'],
    moved: ['Where was I?', 'To cut a long story long…', 'I know a short cut.'],
    won: ['Got there in the end.'],
    lost: ['Lovely walk, all the same.'],
  },
  fan: {
    hello: ['No spoilers!'],
    moved: ['It’s all one universe.', 'Called it in season one.', 'Plot twist!'],
    won: ['Roll credits!'],
    lost: ['Wait for the sequel.'],
  },
  scholar: {
    hello: ['I have prepared footnotes.'],
    moved: ['See the appendix.', 'As the ancients knew.', 'It follows trivially.'],
    won: ['Quod erat demonstrandum.'],
    lost: ['Further research is needed.'],
  },
  paranoid: {
    hello: ['Were you followed?'],
    moved: ['I’ve said too much.', 'Coincidence? Ha.', 'That lamp is listening.'],
    won: ['They let me win. Why?'],
    lost: ['Just as they planned.'],
  },
};

export const talkOf = (botId: string): Talk | undefined =>
  Object.hasOwn(TALK, botId) ? TALK[botId] : undefined;
