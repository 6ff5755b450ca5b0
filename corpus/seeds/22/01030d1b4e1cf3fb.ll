; minimized, reaches 3309db48 3309db4f
define i8 @f7() {
  switch label %1
