declare void @f() "patchable-function-entry-section"="" ; error: attribute.patchable-section, fix: "" => "patches"
