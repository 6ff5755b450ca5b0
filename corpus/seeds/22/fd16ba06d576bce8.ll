; minimized, reaches b9b31d31 b9b31d7b
define void @f4() {
  call void @converge() [ "convergencectrl"()
