// The names of a ruling, and of what the floor is looking at.

export {};

declare global {
  /** Whatever has been read of the hands: a settlement, or the best hands alone. */
  type Reading = Pick<Api["ShowdownAnswer"], "hands"> & Partial<Api["ShowdownAnswer"]>;

  /** `headline` is what the players wait for, and `record` is what the slip says was entered. */
  interface Ruling {
    answer: Pick<
      Api["ShowdownAnswer"],
      keyof Api["ShowdownAnswer"] & keyof Api["IrregularityAnswer"]
    >;
    title: string;
    headline: Content;
    details?: Content;
    /** A further question, for the pane alone. */
    offer?: Content;
    explanation?: Api["Sentence"][];
    /** For the players: the hands that were shown, and what the dealer is to do. */
    tabled?: Reading | null;
    steps?: Content;
    record: Content;
  }

  interface Passing {
    showing?: boolean;
    flipped?: boolean;
    copied?: boolean;
    reading?: boolean;
    link?: string;
    search?: string;
    unreadFile?: string;
    street?: number;
  }
}
