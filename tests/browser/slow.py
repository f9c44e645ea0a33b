"""Scripts that make a page start as it would on a busy machine, a slow network or an old phone."""

# Longer than Jupyter waits for a widget's model, and anywidget for its script.
BUSY = """{
  const make = URL.createObjectURL;
  let first = true;
  URL.createObjectURL = (blob) => {
    const end = Date.now() + (first && blob.type === "text/javascript" ? 2500 : 0);
    if (blob.type === "text/javascript") first = false;
    while (Date.now() < end);
    return make(blob);
  };
}"""
SAFARI_16 = "delete AbortSignal.any; delete self.OffscreenCanvas; delete self.DecompressionStream;"


def late_answers(milliseconds: int) -> str:
    """Whatever the page sends to a kernel takes this long to get there."""
    return f"""{{
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) {{
        setTimeout(() => send.call(this, data), {milliseconds});
      }};
    }}"""
