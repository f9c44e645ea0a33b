/** A page that shows a game. `Position` is the scene of that game's controller. */
type BoardPage<Position = any> = Page<
  Partial<Omit<BoardScene, "position"> & StackScene & StoredScene> &
    Omit<GameScene, "position"> & { position: Position }
>;
type LettersPage = BoardPage<LettersScene>;

/** What a game's script gives the board. */
type GameParts = {
  parts: Record<string, (page: Page<any>) => any>;
  /** More for the menu. */
  menu?: (page: Page<any>) => any;
  /** Dialogs that any of the parts may open. */
  dialogs?: (page: Page<any>) => any;
};
