declare internal void @f() ; error: linkage.declaration, mend: internal =>
