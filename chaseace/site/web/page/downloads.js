// Fetches what the kernel needs, counting the bytes as they come.

const BLOCK = 512; // A tar file is made of these.

export class Downloads {
  #bytes = 0;

  constructor(root, onProgress) {
    Object.assign(this, { root, onProgress });
  }

  async file(name) {
    const url = new URL(name, this.root);
    const reply = await fetch(url).catch(() => null);
    if (!reply?.ok) throw new Error(`nothing came from ${url.host}`);
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.onProgress((this.#bytes += chunk.length));
        stream.enqueue(chunk);
      },
    });
    return new Response(reply.body.pipeThrough(counter));
  }

  // A Map from each name to its contents.
  async files(folder, names) {
    const entry = async (name) => [name, await (await this.file(folder + name)).arrayBuffer()];
    return new Map(await Promise.all(names.map(entry)));
  }

  // The same, for the files inside a gzip pack (see packs.py).
  async pack(name) {
    const inflated = (await this.file(name)).body.pipeThrough(new DecompressionStream("gzip"));
    return untar(new Uint8Array(await new Response(inflated).arrayBuffer()));
  }
}

export function untar(tar) {
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  const files = new Map();
  let longName = null;
  for (let at = 0; tar[at]; ) {
    const [name, size, kind] = [text(at, 100), parseInt(text(at + 124, 12), 8), text(at + 156, 1)];
    at += BLOCK;
    // A name too long for its header comes first, in an entry of its own.
    if (kind !== "L") files.set(longName ?? name, tar.subarray(at, at + size));
    longName = kind === "L" ? text(at, size) : null;
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
