; minimized, reaches 602dbdaa 602dbdb7 602dbdcd 602dbddb 602dd52d 602dd577 6113c5bb 6113c5eb
target datalayout = "e-m:e-p1:128:32:64-Fi32"
define ptr @f1() {
  ret ptr getelementptr inrange(-4, 4) (i8, ptr addrspace(1) null)
}
