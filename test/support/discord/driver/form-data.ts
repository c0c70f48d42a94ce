import type { Menu, Modal } from "../rules/components.js";

export type FormValues = Record<string, string | string[]>;

/** Turns the labels or values a person picked into the values Discord would send. */
export function menuValues(menu: Menu, picked: string | string[]) {
  const values = [picked].flat().map((pick) => {
    const option = menu.options.find(({ label, value }) => label === pick || value === pick);
    if (!option) throw new Error(`No option "${pick}". There are: ${menu.options.map((o) => o.label).join(", ")}.`);
    return option.value;
  });
  const { min_values = 1, max_values = 1 } = menu;
  if (values.length < min_values || values.length > max_values) {
    throw new Error(`The menu takes ${min_values} to ${max_values} options.`);
  }
  return values;
}

/** The `data` of a submitted modal. Fields are named by label or custom id. */
export function modalData(modal: Modal, values: FormValues) {
  const fields = modal.components.filter((part) => part.type === 18);
  for (const key of Object.keys(values)) {
    if (fields.some(({ label, component }) => label === key || component.custom_id === key)) continue;
    throw new Error(`The modal has no field "${key}". It has: ${fields.map(({ label }) => label).join(", ")}.`);
  }

  const components = fields.map(({ label, component: input }, i) => {
    const { type, custom_id, required = true } = input;
    const given = values[label] ?? values[custom_id];
    const wrap = (answer: object) => ({
      type: 18,
      id: 2 * i + 1,
      component: { type, id: 2 * i + 2, custom_id, ...answer },
    });
    if (input.type === 3) {
      const picked = given ?? input.options.filter((option) => option.default).map((option) => option.value);
      return wrap({ values: picked.length || required ? menuValues(input, picked) : [] });
    }
    if (input.type !== 4) throw new Error(`"${label}": only text inputs and string menus can be filled in.`);
    const value = String(given ?? input.value ?? "");
    const { min_length = 0, max_length = 4000 } = input;
    if (value ? value.length < min_length || value.length > max_length : required) {
      throw new Error(`"${label}" must be ${Math.max(min_length, 1)} to ${max_length} characters long.`);
    }
    return wrap({ value });
  });
  return { custom_id: modal.custom_id, components };
}
