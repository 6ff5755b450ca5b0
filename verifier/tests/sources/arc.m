// Reference counting, weak references, blocks and exceptions.
__attribute__((objc_root_class)) @interface Node
@property(strong) Node *next;
@property(weak) Node *parent;
+ (instancetype)make;
@end

@implementation Node
+ (instancetype)make { return 0; }
@end

void later(void (^)(void));

Node *chain(Node *head) {
    __block Node *last = [Node make];
    __weak Node *watcher = head;
    @autoreleasepool { later(^{ last.next = watcher; }); }
    @try { last.parent = head.next; } @catch (Node *thrown) { return thrown; } @finally { head.next = 0; }
    return last;
}
