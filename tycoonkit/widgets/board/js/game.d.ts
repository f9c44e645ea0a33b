/** What a game's script gives the board. */
type GameParts = {
  parts: Record<string, (page: Page<any>) => any>;
  /** More for the menu. */
  menu?: (page: Page<any>) => any;
  /** Dialogs that any of the parts may open. */
  dialogs?: (page: Page<any>) => any;
};
