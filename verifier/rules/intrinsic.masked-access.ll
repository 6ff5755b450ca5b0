; llvm: 14
declare void @llvm.masked.store.v1i8.p0v1i8(<1 x i8>, <1 x i8>*, i32, <1 x i1>)
define void @f() {
  call void @llvm.masked.store.v1i8.p0v1i8(<1 x i8> poison, <1 x i8>* null, i32 3, <1 x i1> poison) ; error: intrinsic.masked-access, fix: i32 3 => i32 4
  ret void
}
