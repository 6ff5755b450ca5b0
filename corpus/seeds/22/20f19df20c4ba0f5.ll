; minimized, reaches 602e1f84
define ptr @f2() {
  load atomic i8, ptr @g0
