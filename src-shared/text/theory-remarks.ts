import type { PersonalityId } from '../games/theory/bots';

/** The step that a remark is about, and whichever of its entries carries the joke. */
export interface Quotes {
  from: string;
  to: string;
  star: string;
}

/** A line that quotes the list is passed over where there is nothing that a bot may repeat. */
export type Remark = string | ((quotes: Quotes) => string);

const anyone = {
  pun: [
    ({ star }) => `“${star}”. Get out.`,
    'Ohhh, no. No. That hurt.',
    ({ from, to }) => `“${from}”… “${to}”… oh, for heaven’s sake.`,
    ({ star }) => `I have only just got “${star}”, and I want to give it back.`,
    ({ star }) => `You were saving “${star}” up, weren’t you?`,
    'Somebody open a window. There has been a pun.',
    ({ star }) => `Look at that face. Not a flicker of shame about “${star}”.`,
  ],
  turn: [
    ({ star }) => `Oh, that kind of “${star}”! Ha!`,
    ({ to }) => `I was leaning completely the wrong way when “${to}” arrived.`,
    ({ star }) => `You switched the points at “${star}”. I saw you.`,
    'Wait. Wait. Oh, that is good.',
    ({ star }) => `Nobody told me that “${star}” had a back door.`,
    ({ star }) => `I shall never trust “${star}” again.`,
  ],
  saying: [
    ({ star }) => `“${star}”! Ha! Well, technically, yes.`,
    ({ star }) => `I have heard “${star}” all my life and never once pictured it.`,
    'I laughed, and I had promised myself that I wouldn’t.',
    ({ star }) => `I am stealing “${star}” for work tomorrow.`,
    ({ star }) => `Tea came out of my nose at “${star}”.`,
  ],
  theme: [({ star }) => `“${star}”! Now you are speaking my language.`, 'That one was for me, wasn’t it?'],
  inJoke: [
    ({ star }) => `Ha! That is “${star}” all over.`,
    ({ from, to }) => `“${from}”, “${to}”. We all knew that was coming.`,
    ({ star }) => `Nobody tell “${star}” that I laughed.`,
    ({ star }) => `I have heard so much about “${star}”, and it is all true.`,
    ({ from, to }) => `“${from}” and “${to}”, together again.`,
    'I get that one! I feel like one of the family.',
  ],
  mystery: [
    'I feel that I have walked in on somebody else’s Christmas.',
    ({ from, to }) => `“${from}”, “${to}”… is anybody going to tell me?`,
    'There is a story there, and I want it afterwards.',
    'I don’t know these people, but I believe every word.',
  ],
  neat: [
    'In, out, nobody hurt. Very professional.',
    'I hate to say it, but that holds up.',
    'No fireworks, and no holes either.',
    ({ from, to }) => `Well, “${from}” does lead to “${to}”. I checked.`,
    'I would convict on that.',
  ],
  dull: [
    ({ from, to }) => `“${from}”, then “${to}”? Steady on, some of us have weak hearts.`,
    'Sorry, I dropped off. Who did it?',
    'All perfectly true. So is the phone book.',
    ({ to }) => `I had “${to}” written down before you said it.`,
    'Mm. Is there any more of that dip?',
    'I have had wilder rides on an escalator.',
  ],
  lost: [
    ({ from }) => `I was with you as far as “${from}”. Then the bus left without me.`,
    ({ from, to }) => `Go back a bit. “${from}” to “${to}”?`,
    'I think that a page fell out somewhere in the middle.',
    'I followed about half of that, and it was a good half.',
    ({ to }) => `Where did “${to}” come from? Was it here all along?`,
  ],
  nonsense: [
    'Lovely words. Have any of them met?',
    ({ from, to }) => `“${from}” to “${to}”? Show your working!`,
    'Boo! That is a shopping list!',
    'You are just reading out the spines on the bookshelf.',
    ({ to }) => `Objection! “${to}” has nothing to do with anything.`,
    'Did you pull those out of a hat?',
  ],
  bare: [
    'That is just the cards. We can all read the cards.',
    'Was that the list, or the table of contents?',
    'And the middle?',
  ],
  skips: [
    'You can’t just hop from card to card. We saw you.',
    'Did the pen run out halfway?',
    'There seem to be some stairs missing.',
  ],
  noise: [
    'Has the cat been on the keyboard?',
    'Bless you.',
    'Could you spell that? No, on second thoughts, don’t.',
  ],
  invented: [
    'Half of those are flat-pack wardrobes.',
    'Those are not words. I would have heard.',
    'And in English?',
  ],
  repeats: [
    'You said that. You said that.',
    'I am sure that we have passed this tree before.',
    'Somebody nudge the needle.',
  ],
  synonyms: [
    'Thank you, cheers, ta and much obliged.',
    'Somebody has swallowed a thesaurus.',
    'Lots of walking, and all on the spot.',
  ],
  endless: ['I had a birthday during that.', 'Is there an interval?', 'I was young when that list began.'],
  bland: [
    'Ah yes, the thing, with the stuff.',
    'Could you be a little more vague?',
    'It was like being read a beige wall.',
  ],
  begging: [
    'No canvassing at the table!',
    'Get up off your knees, it is embarrassing.',
    'I was going to, until you asked.',
  ],
} satisfies Record<string, Remark[]>;

const voices: Record<PersonalityId, Partial<Record<keyof typeof anyone, Remark[]>>> = {
  plain: {
    pun: [
      ({ star }) => `“${star}” is not how that is spelled, and you know it.`,
      'Oh, honestly. There was no need for that.',
      ({ from, to }) => `“${from}” and “${to}” only sound alike. …Oh. I see.`,
    ],
    turn: [
      ({ star }) => `That is a different “${star}”. Is that allowed? I quite liked it.`,
      'Well, I never. It all adds up, sideways.',
    ],
    saying: [
      ({ star }) => `“${star}” is only an expression, dear. Still, I smiled.`,
      'That was silly, and I enjoyed it. Don’t tell anyone.',
    ],
    neat: ['There. Was that so hard, everybody?', 'Straight there, and home in time for tea.'],
    dull: ['Even I would have taken one risk.', 'Very sensible. I shall sleep well tonight. Or now.'],
    nonsense: ['No, it doesn’t. None of it does.', 'I shall wait here until you have a real list.'],
    mystery: ['I expect that you had to be there.'],
  },
  punster: {
    pun: [
      ({ star }) => `“${star}”! Dreadful. Marry me.`,
      'Now that is a fully groan pun.',
      ({ star }) => `“${star}”! I had that one! I was getting to it!`,
      'You should be pun-ished, and I should be taking notes.',
    ],
    turn: [
      ({ star }) => `Two meanings in one “${star}”. That is what I call a word’s worth.`,
      'A double meaning! Make mine a double too.',
    ],
    saying: [
      ({ star }) => `“${star}”! You are no idiom, are you?`,
      'It is only a phrase that you are going through, but keep going.',
    ],
    dull: ['Not one pun. No pun in ten did.', 'I have seen more play in a parking meter.'],
    neat: ['Short and sweet, like a shortbread.'],
    nonsense: [
      'That chain has more missing links than a sausage robbery.',
      'I tried it by ear, and my ear has resigned.',
    ],
    lost: ['I lost the thread. Sew it goes.'],
  },
  rambler: {
    pun: [
      ({ star }) => `“${star}”! My second husband said that once. Only once.`,
      'Oh, that is awful. Do it again, slower.',
    ],
    turn: [
      ({ star }) => `I took that same wrong turn at “${star}” in 1987, and stayed a year.`,
      'Whee! I left my hat on that corner.',
      ({ to }) => `“${to}”! And I had packed for somewhere else entirely.`,
    ],
    saying: [
      ({ star }) => `“${star}” was the name of my aunt’s boat. It sank, but that is another story.`,
      'That reminds me of a man I met in Lisbon. Everything does.',
    ],
    dull: [
      'Motorway all the way, and we never stopped for a bun.',
      'You walked past so many lovely side streets.',
    ],
    neat: ['Are we there already? I had only just unwrapped my sandwich.'],
    nonsense: [
      'I love getting lost, dear, but there does have to be a road.',
      'Even I come back to the point eventually.',
    ],
    lost: ['No idea where we are. Isn’t the view nice?'],
    endless: ['And people say that I go on.'],
  },
  fan: {
    theme: [
      ({ star }) => `“${star}”! I have the box set and the pyjamas.`,
      ({ star }) => `Pause it! Was that “${star}”? Best cameo ever.`,
      ({ star }) => `Do not get me started on “${star}”. Too late, I have started.`,
    ],
    pun: [
      ({ star }) => `“${star}”. Even the laugh track walked out.`,
      'That is a Bond-just-pushed-somebody-off-a-roof sort of pun.',
    ],
    turn: [
      ({ star }) => `“${star}” was two characters all along! I need to rewatch it.`,
      'Plot twist! I dropped my popcorn.',
    ],
    saying: [({ star }) => `“${star}”. Put that on the poster.`, 'That bit is going in the trailer.'],
    dull: ['Are you still watching? I am not.', 'Straight to DVD.'],
    neat: ['Tight script, no filler. Renew it.'],
    nonsense: ['That was twelve trailers and no film.', 'Who wrote that, the last season of Lost?'],
    lost: ['Did I miss an episode?'],
  },
  scholar: {
    theme: [
      ({ star }) => `“${star}”! Somebody has done the reading.`,
      ({ star }) => `I have a small quibble about “${star}”, which is my highest praise.`,
      ({ star }) => `Ah, “${star}”. Cancel your evening, I have slides.`,
    ],
    pun: [
      ({ star }) => `“${star}”. The term is paronomasia, and the sentence is ten years.`,
      'Shakespeare made worse puns, but he had the decency to die.',
    ],
    turn: [
      ({ star }) => `A textbook equivocation on “${star}”. I wrote the textbook.`,
      'Wholly invalid, and quite beautiful.',
    ],
    saying: [
      ({ star }) => `“${star}”, taken literally. I emitted a small noise.`,
      'Unsound, but I shall be quoting it at high table.',
    ],
    dull: ['Correct throughout. C plus.', 'This fills a much-needed gap in the literature.'],
    neat: ['Occam would have shaved with that.'],
    nonsense: [
      'Citation needed. Citation needed. Citation needed.',
      'That is not even wrong. See me afterwards.',
    ],
    lost: ['I think that you should be more explicit in step two.'],
    inJoke: [({ star }) => `The sources on “${star}” are unanimous about that.`],
    mystery: ['An oral tradition, I take it. Fascinating.'],
  },
  paranoid: {
    theme: [
      ({ star }) => `Keep your voice down about “${star}”. The lamp is listening.`,
      ({ star }) => `Who told you about “${star}”? Were you followed?`,
      ({ star }) => `“${star}”. The last one to say that now lives in Peru.`,
    ],
    pun: [
      ({ from, to }) => `“${from}”. “${to}”. You think they sound alike by accident?`,
      'Laugh, everybody. Act natural. That was a coded message.',
    ],
    turn: [
      ({ star }) => `So “${star}” has a second identity. I knew it.`,
      'That word is working for both sides.',
    ],
    saying: [
      ({ star }) => `“${star}” is just a saying. That is what they want you to think.`,
      'I am going to need more red string.',
    ],
    dull: ['That is the official version. What really happened?', 'Too obvious. Who is paying you?'],
    neat: ['Tidy. A little too tidy.'],
    nonsense: [
      'I think the Moon is a hologram, and even I don’t buy that.',
      'Nothing connects. And I can connect anything.',
    ],
    lost: ['Part of that has been redacted.'],
    inJoke: [({ star }) => `That matches my file on “${star}” exactly.`],
    mystery: ['Code names. Smart.'],
  },
};

export const REMARKS = { ...voices, anyone };
