define void @f(i32 %i) {
  add i32 %i, 1, !mmra !{} ; error: metadata.mmra, mend: add i32 %i, 1 => fence acquire
  fence acquire, !mmra !DIExpression() ; error: metadata.mmra, mend: DIExpression() => {}
  fence acquire, !mmra !{!"scope"} ; error: metadata.mmra, mend: "scope" => "scope", !"local"
  ret void
}
