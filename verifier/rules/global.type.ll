%handle = type opaque
@scalable = external global <vscale x 4 x i8> ; error: global.type, fix: vscale x =>
@register = external global target("unknown") ; error: global.type, fix: unknown => spirv.Event
@unsized = global { %handle } poison ; error: global.type, fix: %handle => i8
