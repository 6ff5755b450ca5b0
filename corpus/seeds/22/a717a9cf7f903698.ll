; minimized, reaches 3309efd3
define void @f12() {
  catchret from %catch37
