; minimized, reaches 5e13cdb6 5e13cdcf 5e13cdd4 5e13cddf 5e13cdec 60f88cfd
define void @f2() {
  %v10 = call i1 @llvm.coro.end()
  br i1 %v10, label %join15, label %join15
join15:
  ret void
}
declare i1 @llvm.coro.end(ptr, i1)
