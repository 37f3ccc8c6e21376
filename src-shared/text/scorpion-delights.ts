// What the editor says when a headline is funny. A name may be singular or plural, so no verb agrees with one.

/** By what an answer is famous for. Each takes the answer, as a sentence would name it, and the word that plays on it. */
export const SPARKS = {
  scary: (who: string, word: string) => [
    `To think that I used to be frightened of ${who}. “${word}” has cured me.`,
    `All those years building a reputation, and ${who} will be remembered for “${word}”.`,
    `“${word}”! Somebody else can ring ${who} for a comment.`,
    `A side of ${who} that the survivors never mention.`,
    `I laughed at “${word}”, and then I checked that ${who} didn’t have our address.`,
    `“${word}” does more damage to ${who} than an angry mob ever managed.`,
  ],
  grand: (who: string, word: string) => [
    `All that dignity, and then “${word}”. I hope that ${who} can take a joke.`,
    `They left “${word}” out of the official history of ${who}.`,
    `I shall never look at ${who} again without thinking “${word}”.`,
    `“${word}” takes ${who} down exactly the right number of pegs.`,
    `Somewhere an expert on ${who} has just read “${word}” and sat down.`,
    `That is going on the plaque: ${who}, and underneath, “${word}”.`,
  ],
  sweet: (who: string, word: string) => [
    `Not ${who}! It is always the ones that you would trust with your keys.`,
    `“${word}”, next to ${who}. There goes my childhood, and it was worth it.`,
    `I always said that ${who} had a past. “${word}” proves it.`,
    `Butter wouldn’t melt, and then “${word}”. Get me everything on ${who}.`,
    `The readers adore ${who}, so “${word}” will sell out by nine.`,
    `Nobody suspects ${who}. That is what makes “${word}” so delicious.`,
  ],
  hairy: (who: string, word: string) => [
    `“${word}”, and with ${who} that is a full day’s work.`,
    `I want before and after pictures of ${who}, and a word with whoever does the drains.`,
    `So much hair, and then “${word}”. Would we even recognise ${who}?`,
  ],
  cold: (who: string, word: string) => [
    `“${word}”, near ${who}? Put some towels down.`,
    `That is the one thing that ${who} asked us not to do. Cruel, and very good.`,
    `Get the picture of ${who} quickly, while there is some left.`,
  ],
  slow: (who: string, word: string) => [
    `“${word}”, at the pace of ${who}. We can run this story all year.`,
    `Send a photographer after ${who}. Tell him to finish his lunch first.`,
    `I have timed ${who}, and “${word}” is the best news that we have had for underdogs.`,
  ],
  tiny: (who: string, word: string) => [
    `“${word}” is a big word for ${who}. I admire the ambition.`,
    `Run the picture of ${who} at actual size, with an arrow.`,
    `It is the scale that gets me. Has anybody stepped on ${who} yet?`,
  ],
  huge: (who: string, word: string) => [
    `“${word}”? Have you seen the size of ${who}? I want a diagram.`,
    `It is the logistics that I love. Nobody just does that with ${who}.`,
    `We shall need both middle pages to fit ${who} in, and “${word}” deserves them.`,
    `“${word}”, as if ${who} would go in a coat pocket. Lovely.`,
  ],
  prickly: (who: string, word: string) => [
    `“${word}”, with ${who}. I winced, and then I read it again.`,
    `Nobody tries that with ${who} twice. Send flowers and tweezers.`,
    `I felt that one. Of all the things to pick, ${who}!`,
  ],
  puffy: (who: string, word: string) => [
    `“${word}”, and I can hear the exact noise that ${who} made.`,
    `It was always going to end that way for ${who}, and I am glad that we were there.`,
    `Stand well back from ${who}, and run “${word}” in our largest type.`,
  ],
  gross: (who: string, word: string) => [
    `“${word}”, with ${who}. I have put down my sandwich, and I want it on page one.`,
    `Revolting. Wonderful. Do not send me a picture of ${who}.`,
    `At last, some recognition for ${who}. Everybody wash your hands.`,
    `Readers will meet ${who} over breakfast, and “${word}” will finish them off.`,
  ],
  quiet: (who: string, word: string) => [
    `Not a peep out of ${who} for years, and now “${word}”.`,
    `“${word}”! And we could never get a quote out of ${who}.`,
    `I would give a month’s pay for the recording of ${who}.`,
  ],
  clever: (who: string, word: string) => [
    `All those brains, and “${word}”. I feel better about my own school reports.`,
    `You would think that ${who} might have seen it coming.`,
    `“${word}” is one that ${who} will be leaving out of the lectures.`,
  ],
  gooey: (who: string, word: string) => [
    `“${word}” was good, but ${who} made it. They will never get that out of the carpet.`,
    `Any story is better with ${who} in it, and this one has it up the walls.`,
    `I can picture it, I can smell it, and I am off ${who} for a month.`,
  ],
  antique: (who: string, word: string) => [
    `“${word}”! It is good to see ${who} keeping up with the times.`,
    `Centuries late, ${who} and “${word}” have found each other.`,
    `Who explained “${word}” to ${who}, and how long did it take?`,
  ],
  rich: (who: string, word: string) => [
    `“${word}”, and it couldn’t happen to anyone richer than ${who}.`,
    `Follow the money, I always say, and there at the end we find ${who}.`,
    `The business desk has read about ${who}, and is openly cheering.`,
  ],
  lifeless: (who: string, word: string) => [
    `I had no idea that ${who} had so much going on. “${word}”, no less.`,
    `“${word}” gives ${who} a fuller life than mine.`,
    `Get me an interview with ${who}. I don’t care how long the pauses are.`,
    `Everybody treats ${who} as part of the furniture, and now look.`,
    `“${word}”, with a straight face, about ${who}. That is why I came into this trade.`,
    `I am oddly invested in ${who} now. Keep me posted.`,
  ],
};

/** By how the joke is built. */
export const DELIGHTS = {
  afterthought: (who: string, verb: string) => [
    `It is the “${verb}” at the end that gets me. Well, you would.`,
    `And then, quietly, “${verb}”. What a day for ${who}.`,
    `A whole career for ${who}, with “${verb}” for a last chapter.`,
    `I was fine until “${verb}”. Now there is tea on the proofs.`,
    `“${verb}”, tossed in like the weather. Perfect.`,
    `No explanation, just “${verb}”. Never add one.`,
  ],
  spree: (who: string, verb: string) => [
    `Most would have stopped at one, but not ${who}.`,
    `Somebody should have stepped in before “${verb}”, and I am so glad that nobody did.`,
    `What an afternoon for ${who}. I am tired just reading it.`,
    `It escalates beautifully. By “${verb}” I was cheering ${who} on.`,
    `I want to know what ${who} had for breakfast.`,
  ],
  bystander: (who: string, other: string) => [
    `We never say what ${other} had to do with it, and everybody will know.`,
    `I came for ${who}, but I stayed for ${other}.`,
    `Cut to ${other}. That is comic timing, and on these wages.`,
    `No link is alleged between ${who} and ${other}. It doesn’t need to be.`,
    `Trust ${other} to make it about ${other}.`,
  ],
  belonging: (owner: string, thing: string) => [
    `Of course ${owner} would have one. I feel that I have always known about ${thing}.`,
    `The news is good, but the glimpse of life at home with ${owner} is better.`,
    `We mention ${thing} as if everyone had one. That is class.`,
    `I have so many questions for ${owner}, and all of them are about ${thing}.`,
    `I blame ${owner}. It starts with ${thing}, and this is where it ends.`,
  ],
  pairing: (who: string, other: string) => [
    `I did not know that I needed ${who} and ${other} in one story, and I did.`,
    `I can see it, that is the trouble. I shall be seeing ${who} all night.`,
    `My money was on ${other}, and I am delighted to have lost it.`,
    `There is history between ${who} and ${other}, and I want six pages of it.`,
    `Whatever ${other} did to deserve that, I hope that it happens again.`,
  ],
};
