// The older name of `scoreLines`, until its callers have moved.

import { scoreLines } from "../../scores/js/receipt.js";

export function receipt(page, bill, ...more) {
  return scoreLines(page, bill, ...more);
}
