// Fonts differ between machines, so each slide takes the largest size at which it fits on this one.
function fitSlide(slide) {
  const floor = slide.clientHeight - parseFloat(getComputedStyle(slide).paddingBottom);
  const spills = (part) => part.offsetTop + part.offsetHeight > floor + 1 || part.scrollWidth > part.clientWidth;
  slide.style.fontSize = "";
  let size = parseFloat(getComputedStyle(slide).fontSize);
  while (size > 8 && [...slide.children].some(spills)) {
    slide.style.fontSize = `${--size}px`;
  }
}

for (const name of ["ready", "slidechanged"]) {
  document.addEventListener(name, (event) => fitSlide(event.currentSlide));
}
