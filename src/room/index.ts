// A room's map is a base file and a log of patches.
//
//   const fold = new Fold(readMap(baseBytes).map);
//   const made = fold.patchOf(before, after, { moves: transaction.moves, author, name, label });
//   if (made) log.push([made.patch]); // and upload `made.blobs`
//   fold.sync(log.toArray());         // then show `fold.map`, and fetch `fold.missingBlobs` for `provideBlob`
//   fold.revertOf(made.id, { author, name, label }); // undo; reverting that patch in turn is redo

export { sha256Of } from './blobs.ts';
export { Fold, type Authorship, type Entry, type MadePatch } from './fold.ts';
