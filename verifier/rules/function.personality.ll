declare void @f() personality ptr null ; error: function.personality, fix: personality ptr null =>
