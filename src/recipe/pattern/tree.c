/*
 * Building a pattern's tree.
 */
#include <string.h>

#include "recipe/pattern/room.h"
#include "recipe/pattern/tree.h"

Tree *
tree_add(Tree *tree, Tree *part)
{
	tree->parts = array_make_room(tree->parts, tree->count, &tree->capacity,
								  sizeof(Tree *));
	tree->parts[tree->count++] = part;
	return tree;
}

Tree *
tree_new(TreeKind kind, Tree *part)
{
	Tree *tree = host_alloc(sizeof(Tree));

	tree->kind = kind;
	return part ? tree_add(tree, part) : tree;
}

Tree *
tree_of_set(CharSet set)
{
	Tree *tree = tree_new(TREE_SET, NULL);

	tree->set = set;
	return tree;
}

Tree *
tree_any_character(void)
{
	return tree_of_set(char_set_complement((CharSet){0}));
}

Tree *
tree_repeat(Tree *part, int min, int max)
{
	Tree *repeat = tree_new(TREE_REPEAT, part);

	repeat->min = min;
	repeat->max = max;
	return repeat;
}

Tree *
tree_look(Tree *part, bool is_behind, bool is_negated)
{
	Tree *look = tree_new(TREE_LOOK, part);

	look->is_behind = is_behind;
	look->is_negated = is_negated;
	return look;
}

Tree *
tree_slice(const Tree *tree, int first, int end)
{
	Tree *slice = tree_new(TREE_SET, NULL);

	*slice = *tree;
	slice->parts = first < end ? tree->parts + first : NULL;
	slice->count = slice->capacity = end - first;
	return slice;
}

bool
tree_has(const Tree *tree, bool (*test)(const Tree *))
{
	for (int i = 0; i < tree->count; i++)
		if (tree_has(tree->parts[i], test))
			return true;
	return test(tree);
}
