; minimized, reaches 330a1d90
define ptr @f3() {
  phi ptr [ null, %b12 ],
