; minimized, reaches 2f97cf5b
@inner1 = alias i8, ptr @llvm.memcpy.p0i8.p0i8.i40
@outer2 = alias i8, ptr @inner1
declare void @llvm.memcpy.p0i8.p0i8.i40(ptr, ptr, i8, i1)
