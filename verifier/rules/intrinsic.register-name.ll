define void @f() {
  %sp = call i64 @llvm.read_register.i64(metadata !"rsp") ; error: intrinsic.register-name, fix: !"rsp" => !{!"rsp"}
  ret void
}
