define void @f(i32 %i) {
  add i32 %i, 1, !mmra !{} ; error: metadata.mmra, fix: add i32 %i, 1 => fence acquire
  fence acquire, !mmra !DIExpression() ; error: metadata.mmra, fix: DIExpression() => {}
  fence acquire, !mmra !{!"scope"} ; error: metadata.mmra, fix: "scope" => "scope", !"local"
  ret void
}
