/** What the bots are told about one text, beyond their own word data. */
export interface Fact {
  text: string;
  /** What it brings to mind, the best first. */
  links: string[];
  /** A player's own words about it, which come before `links` and make a step through either an in-joke. */
  note?: string;
}

/** The notes that a game keeps from its own decks. They are for its bots, and reach no screen. */
export interface TableNotes {
  /** Chosen without regard to the deal, so they say nothing of it. */
  everyone: Fact[];
  /** The rest of those on the game's cards. A bot is told one only once its card is in the bot's view. */
  dealt: Fact[];
}
