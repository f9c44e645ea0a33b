// A chart on its own.

import { chart } from "./chart.js";
import { widget } from "./widget.js";

export default widget({ chart });
