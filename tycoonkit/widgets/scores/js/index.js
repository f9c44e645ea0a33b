// Lines of a score on their own.

import "../../framework/css/stack.css";
import { widget } from "../../framework/js/widget.js";
import { scoreLines } from "./receipt.js";

/** @param {Page<ReceiptScene>} page */
const loneReceipt = (page) => scoreLines(page, page.scene);

export default widget({ scoreLines: loneReceipt }, undefined, "plain");
