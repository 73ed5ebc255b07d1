// Type-checks the JavaScript source. Scripts in one folder share a page, so each folder is one program.
import ts from "typescript";

const sources = ts.sys
  .readDirectory(".", [".js", ".d.ts"], ["**/target", "**/node_modules"], ["**/src/main/**/*"])
  .sort();

/** @type {(file: string) => string} */
const folderOf = (file) => file.slice(0, file.lastIndexOf("/"));

/** @type {ts.CompilerOptions} */
const options = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2023,
  types: [],
};

const problems = [...new Set(sources.map(folderOf))].flatMap((folder) => {
  const files = sources.filter((file) => folderOf(file) === folder);
  return ts.getPreEmitDiagnostics(ts.createProgram(files, options));
});
ts.sys.write(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
ts.sys.write(`Type-checked ${sources.length} files: ${problems.length} problems.\n`);
ts.sys.exit(problems.length === 0 ? 0 : 1);
