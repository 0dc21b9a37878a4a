export default import.meta.glob("../../**/words/he.ts", { import: "default" });
