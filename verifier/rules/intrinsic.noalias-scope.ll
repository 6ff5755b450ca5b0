define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !"scope") ; error: intrinsic.noalias-scope, fix: !"scope" => !{!0}
  call void @llvm.experimental.noalias.scope.decl(metadata !{!0, !0}) ; error: intrinsic.noalias-scope, fix: , !0 =>
  ret void
}
!0 = !{!"scope", !{!"domain"}}
