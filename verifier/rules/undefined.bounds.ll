define void @f() {
  %pair = alloca { i8, i32 }
  %second = getelementptr { i8, i32 }, ptr %pair, i32 0, i32 1
  %wide = load i64, ptr %second ; error: undefined.bounds, fix: i64 => i32
  call void @llvm.memset.p0.i64(ptr %pair, i8 0, i64 9, i1 false) ; error: undefined.bounds, fix: 9 => 8
  ret void
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
