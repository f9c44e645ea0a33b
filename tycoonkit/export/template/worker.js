// The kernel's worker loads this in place of pyodide.js. It starts Python from the archives that
// the page has fetched, and keeps the bytecode, since compiling it is most of a first start.

const BYTECODE = "/tycoonkit-bytecode"; // a folder, and the name of its IndexedDB database
const EMPTY_ZIP = `data:application/zip;base64,UEsFBg${"A".repeat(24)}==`;

// The kernel would do this itself, but a failure there would never reach the page.
const START_KERNEL = `
import warnings
warnings.filterwarnings("ignore", "Parsing dates", DeprecationWarning)
import json, js, pyodide_kernel

# The kernel sends None as undefined, which loses its key. Widgets expect null, as from a server.
publish = pyodide_kernel.comm.Comm.publish_msg
def publish_as_json(comm, kind, data=None, *rest, **named):
    try:
        plain = json.dumps(data or {}, allow_nan=False)
    except (TypeError, ValueError):
        plain = json.dumps(pyodide_kernel.jsonutil.json_clean(data))
    publish(comm, kind, js.JSON.parse(plain), *rest, **named)
pyodide_kernel.comm.Comm.publish_msg = publish_as_json
`;

self.loadPyodide = async ({ channel, folder, packages: _, ...options }) => {
  const page = new BroadcastChannel(channel);
  try {
    const files = new Map((await Promise.all((await ask(page)).map(unpack))).flat());
    const pyodide = await start(files, options);
    pyodide.FS.mkdirTree(folder);
    pyodide.FS.chdir(folder);
    page.postMessage({ started: true });
    pyodide.runPython(START_KERNEL, { globals: pyodide.toPy({}) });
    page.onmessage = () => pyodide.FS.syncfs(false, () => {});
    return pyodide;
  } catch (error) {
    page.postMessage({ failed: String(error) });
    throw error;
  }
};

function ask(page) {
  page.postMessage({ waiting: true });
  return new Promise((resolve) => {
    page.onmessage = ({ data }) => resolve(data);
  });
}

/** An archive is a line of JSON that lists its files, and then their bytes. */
async function unpack(blob) {
  const all = await gunzip(blob);
  let end = all.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(all.subarray(0, end))).map(([path, size, crc]) => {
    end += size;
    return [path, { bytes: all.subarray(end - size, end), crc }];
  });
}

/** The browser's own is quicker, but came only with Safari 16.4. runtime.py puts fflate in front. */
async function gunzip(blob) {
  if (!self.DecompressionStream)
    return self.fflate.gunzipSync(new Uint8Array(await blob.arrayBuffer()));
  // Old browsers: they have returned above.
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function start(files, options) {
  const address = (name, type) => URL.createObjectURL(new Blob([files.get(name).bytes], { type }));
  self.importScripts(
    ...["pyodide.js", "pyodide.asm.js"].map((name) => address(name, "text/javascript")),
  );
  const wasm = address("pyodide.asm.wasm", "application/wasm");
  const { fetch } = self;
  self.fetch = (url, ...rest) => fetch(/pyodide\.asm\.wasm$/.test(url) ? wasm : url, ...rest);
  const { info } = JSON.parse(new TextDecoder().decode(files.get("pyodide-lock.json").bytes));
  // pyodide.js has now put the real function in this one's place.
  return self.loadPyodide({
    ...options,
    convertNullToNone: true,
    env: { PYTHONPYCACHEPREFIX: BYTECODE },
    fsInit: (disk) => fill(disk, files),
    lockFileContents: { info, packages: {} },
    stdLibURL: EMPTY_ZIP,
  });
}

function fill(disk, files) {
  for (const [path, { bytes, crc }] of files) {
    if (!path.startsWith("/")) continue;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes);
    // Python trusts bytecode while its source's date is the same. This date follows the content.
    const date = (crc >>> 1) * 1000;
    disk.utime(path, date, date);
  }
  disk.mkdir(BYTECODE);
  disk.mount(disk.filesystems.IDBFS, {}, BYTECODE);
  return new Promise((done) => disk.syncfs(true, done)); // with no storage, Python compiles again
}
