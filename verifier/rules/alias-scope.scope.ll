define void @f(ptr %p) {
  load i8, ptr %p, !noalias !{!"scope"} ; error: alias-scope.scope, fix: !"scope" => !{!"scope", !{!"domain"}}
  load i8, ptr %p, !noalias !{!{!"a"}} ; error: alias-scope.scope, fix: "a" => "a", !{!"domain"}
  load i8, ptr %p, !noalias !{!{i32 0, !{!"domain"}}} ; error: alias-scope.scope, fix: i32 0 => !"b"
  load i8, ptr %p, !noalias !{!{!"c", !"domain"}} ; error: alias-scope.scope, fix: !"domain" => !{!"domain"}
  load i8, ptr %p, !alias.scope !{!{!"d", !{!"domain"}, i32 0}} ; error: alias-scope.scope, fix: i32 0 => !"why"
  ret void
}
