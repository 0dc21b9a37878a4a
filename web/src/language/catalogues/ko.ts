export default import.meta.glob("../../**/words/ko.ts", { import: "default" });
