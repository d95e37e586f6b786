// Fetches and unpacks the game's files, so that any static host serves them small.

/**
 * @param {Asset} asset
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Response>}
 */
export async function download({ url, bytes, gzipped }, onProgress) {
  const embedded = document.getElementById(url)?.textContent;
  const response = await fetch(embedded ? `data:application/octet-stream;base64,${embedded}` : url);
  if (!response.ok || !response.body) throw new Error(`${url}: the server answered ${response.status}`);

  let received = 0;
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        onProgress?.(received / bytes);
        output.enqueue(chunk);
      },
    }),
  );
  return new Response(gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted);
}
