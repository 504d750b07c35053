// Stops in a browser that would show 1/2 + 1/3 as 12+13. Together these mark the oldest that will do.
if (!("MathMLElement" in window && "DecompressionStream" in window)) {
  document.getElementById("too-old")?.classList.add("shown");
  throw new Error("This browser is too old for frax.");
}
