; minimized, reaches 616512b9
%struct31 = type <{}>
declare void @llvm.experimental.memset.pattern.p16777215.a2sl_sl_i32f64v1p0ss_struct31ss.i64(ptr, [2 x { { i32, double, <1 x ptr> }, %struct31 }], i8, i1)
