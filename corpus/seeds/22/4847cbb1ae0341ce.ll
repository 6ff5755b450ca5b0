; minimized, reaches 602eec94
@g0 = unnamed_addr global [4 x ptr] [ptr blockaddress(@target1, %0), ptr poison, ptr poison, ptr null]
define float @target1({} %0) local_unnamed_addr {
