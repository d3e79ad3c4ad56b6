export const exported = async (url, space, headers) => {
  const response = await fetch(`${url}/export`, { headers: { 'reverie-space': space, ...headers } });
  return response.ok ? response.text() : Promise.reject(await failureOf(response));
};

export const restore = async (url, space, body, headers) => {
  const init = {
    method: 'POST',
    headers: { ...(space && { 'reverie-space': space }), ...headers },
    body,
    duplex: 'half',
  };
  const response = await fetch(`${url}/restore`, init);
  return response.ok ? response.json() : Promise.reject(await failureOf(response));
};

async function failureOf(response) {
  const [{ message, extensions }] = (await response.json()).errors;
  return Object.assign(new Error(message), extensions);
}
