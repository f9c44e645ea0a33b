// A chart on its own.

import { chart } from "./chart.js";
import { widget } from "../../framework/js/widget.js";

export default widget({ chart });
